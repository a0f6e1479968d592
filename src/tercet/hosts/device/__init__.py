"""One device as a host: the same services, under Pyodide in a Web Worker."""

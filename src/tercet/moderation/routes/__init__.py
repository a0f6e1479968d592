"""The routes of reports, and of the operator's page."""

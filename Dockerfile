FROM python:3.14-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/uv && /opt/uv/bin/pip install --constraint constraints.txt uv
RUN python -m venv --without-pip /opt/tercet
RUN /opt/uv/bin/uv pip install --python /opt/tercet --compile-bytecode --link-mode copy \
    --constraints constraints.txt --build-constraints constraints.txt ".[postgresql]"

FROM python:3.14-slim
RUN useradd --uid 7381 --user-group --home-dir /data --no-create-home tercet
RUN install --directory --owner 7381 --group 7381 --mode 700 /data /backups
COPY --from=build /opt/tercet /opt/tercet
ENV PATH=/opt/tercet/bin:$PATH TERCET_DB=/data/tercet.db TERCET_PORT=7381
USER 7381:7381
WORKDIR /data
VOLUME /data
EXPOSE 7381
# http.client, unlike urllib, goes through no proxy that the environment names.
HEALTHCHECK --start-period=60s --timeout=10s CMD python -c "import http.client, sys; \
server = http.client.HTTPConnection('127.0.0.1', $TERCET_PORT); \
server.request('GET', '/healthz'); \
sys.exit(server.getresponse().status != 200)"
CMD ["tercet", "serve", "--lan"]

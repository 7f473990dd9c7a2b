FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/docena
RUN /opt/docena/bin/pip install --no-cache-dir --constraint /source/requirements/play.txt /source

FROM python:3.11-slim
COPY --from=build /opt/docena /opt/docena
RUN useradd --uid 10001 --user-group --create-home docena \
    && install --directory --owner docena --group docena --mode 700 /data
ENV PATH=/opt/docena/bin:$PATH DOCENA_DATABASE=/data/docena.sqlite3
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8013
# Not /readyz: the game plays without its database, and a restart would not bring that back.
HEALTHCHECK CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8013, timeout=5); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["docena"]
# A proxy on the host, or in another container, arrives from one of the private networks.
CMD ["serve", "--host", "0.0.0.0", "--trust-proxy", "127.0.0.0/8,10.0.0.0/8,172.16.0.0/12,192.168.0.0/16"]

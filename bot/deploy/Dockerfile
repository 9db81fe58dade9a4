# From the root of a clone of CatRec: docker build -f bot/deploy/Dockerfile -t catrec .
FROM python:3.10-slim-bookworm

ENV RASA_TELEMETRY_ENABLED=false PYTHONUNBUFFERED=1
RUN --mount=type=bind,target=/source \
    pip install --no-cache-dir uv \
 && uv pip install --system --no-cache --compile-bytecode --constraints /source/constraints.txt "/source[rasa]"

RUN useradd --create-home catrec
USER catrec
WORKDIR /home/catrec/bot

# Training now lets a container start at once, and gives every replica the same archive.
RUN catrec init . \
 && python -c "from catrec_component.plugin.project import Project; Project.find().archive()"

EXPOSE 5005
HEALTHCHECK --start-period=90s \
  CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:5005/webhooks/rest/')"]

# The container's own address is not loopback, so this needs CATREC_TOKEN.
CMD ["catrec", "serve", "--host", "0.0.0.0"]

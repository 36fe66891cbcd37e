# Untested: this image has never been built. The release that it installs is tested without Docker.
FROM node:22-trixie AS release
WORKDIR /source
COPY . .
RUN node scripts/release.mjs /release

FROM node:22-trixie-slim
RUN apt-get update \
  && apt-get install --yes --no-install-recommends \
    bubblewrap ca-certificates git git-lfs openssh-client postgresql-client \
  && rm -rf /var/lib/apt/lists/*
RUN --mount=from=release,source=/release,target=/release \
  npm install --global /release/coppice-*.tgz \
  && install --directory --owner=node --group=node --mode=700 /data
USER node
ENV COPPICE_HOME=/data COPPICE_LOGS=stdout
EXPOSE 4270
ENTRYPOINT ["agents"]
CMD ["up", "--host", "0.0.0.0", "--port", "4270", "--no-worker", "--no-sample"]

# Debian, since a native library has no build for Alpine's musl.
FROM node:24-bookworm-slim AS base
WORKDIR /app

FROM base AS build
COPY . .
# The first run installs and builds.
RUN node bin/wingnote.js --version
# Pruning also fetches llama.cpp's GPU builds, 620 MB that this image has no drivers for.
RUN npm prune --omit=dev --ignore-scripts --no-audit --no-fund && rm -rf node_modules/@node-llama-cpp/*-cuda* node_modules/@node-llama-cpp/*-vulkan

FROM base
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY package.json LICENSE ./
COPY bin bin
COPY content content
COPY models models
RUN ln -s /app/bin/wingnote.js /usr/local/bin/wingnote && install -d -o node -g node /data /models
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 WINGNOTE_DATA_DIR=/data WINGNOTE_MODEL_DIR=/models
USER node
VOLUME /data /models
EXPOSE 3000
HEALTHCHECK --start-period=1m CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["wingnote"]
CMD ["serve"]

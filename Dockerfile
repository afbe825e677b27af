FROM node:20-bookworm-slim AS build
WORKDIR /app
COPY . .
RUN node scripts/set-up.js && npm prune --omit=dev --workspaces=false --ignore-scripts

FROM node:20-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/server/migrations server/migrations
RUN mkdir /data && chown node /data \
  && chmod +x dist/server/frontdesk.js && ln -s /app/dist/server/frontdesk.js /usr/local/bin/frontdesk

USER node
ENV HOST=0.0.0.0 DATA_DIR=/data XDG_CACHE_HOME=/data/cache
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=60s \
  CMD node -e "fetch('http://127.0.0.1:3000/api/health').then((reply) => process.exit(reply.ok ? 0 : 1))"
CMD ["frontdesk", "serve"]

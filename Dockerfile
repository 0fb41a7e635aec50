FROM node:22-bookworm-slim AS base
WORKDIR /app

FROM base AS build
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm run build

FROM base AS dependencies
COPY package.json package-lock.json ./
# With --omit=dev alone, the compilers would stay, since Lingui names them as optional peers.
RUN npm pkg delete devDependencies && npm ci --omit=dev --omit=peer --ignore-scripts --no-audit --no-fund

FROM base
COPY package.json LICENSE CREDITS.md ./
COPY --from=dependencies /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN chmod +x dist/cli/main.js && ln -s /app/dist/cli/main.js /usr/local/bin/underpar \
  && install --directory --owner node --group node --mode 700 /data
# This makes /data/underpar the default data folder, so no command needs --data.
ENV NODE_ENV=production XDG_DATA_HOME=/data
USER node
VOLUME /data
EXPOSE 4653
HEALTHCHECK --interval=30s --timeout=10s --start-period=30s \
  CMD ["node", "--eval", "fetch('http://127.0.0.1:4653/health').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["underpar"]
CMD ["serve", "--host", "0.0.0.0"]

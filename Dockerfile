FROM node:22-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:22-slim
ENV NODE_ENV=production PARLOUR_DATA=/data
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN install -d -o node -g node -m 700 /data && chmod +x dist/cli/main.js && ln -s /app/dist/cli/main.js /usr/local/bin/parlour
USER node
VOLUME /data
EXPOSE 2567
HEALTHCHECK --start-period=20s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PARLOUR_PORT || process.env.PORT || 2567}/healthz`).then((answer) => process.exit(answer.ok ? 0 : 1))"]
CMD ["parlour", "serve"]

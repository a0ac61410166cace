FROM node:22-slim AS build
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp

FROM node:22-slim
RUN --mount=from=build,source=/tmp,target=/packed \
    npm install --global /packed/signalbox-*.tgz && npm cache clean --force && install -d -o node -g node /data
USER node
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 SIGNALBOX_DATA=/data
VOLUME /data
EXPOSE 3000
ENTRYPOINT ["signalbox"]
CMD ["serve"]

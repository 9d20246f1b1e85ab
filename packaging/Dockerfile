# The OpenEnv server. From the top of the checkout:
#   docker build -f packaging/Dockerfile -t netdojo .
#   docker run -p 7860:7860 -e NETDOJO_TOKEN=secret netdojo
# To serve without a token, add --public after the image's name.
FROM debian:12 AS build
COPY . /src
RUN /src/packaging/bootstrap.sh build

FROM debian:12-slim
RUN apt-get update \
    && apt-get install -y --no-install-recommends curl libcsv3 libfmt9 libhwy1 libqt6keychain1 libqt6network6 \
        libqt6sql6-sqlite libqt6svg6 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --create-home --uid 1000 netdojo
COPY --from=build /src/build/release/bin/netdojo /usr/local/bin/
USER netdojo
ENV LANG=C.UTF-8 NETDOJO_HOME=/home/netdojo/data
EXPOSE 7860
HEALTHCHECK CMD ["curl", "--fail", "--silent", "http://127.0.0.1:7860/health"]
ENTRYPOINT ["netdojo", "serve", "--host", "0.0.0.0", "--port", "7860"]

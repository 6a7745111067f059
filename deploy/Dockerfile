# Built from the repository's root: docker build --file deploy/Dockerfile .
FROM docker.io/library/rust:1.95-slim-bookworm AS build
WORKDIR /src
COPY . .
RUN cargo build --release --locked

# SQLite, the fonts and the usual root certificates are all inside the binary.
FROM docker.io/library/debian:bookworm-slim
RUN install --directory --owner=10001 --group=10001 --mode=0700 /data
COPY --from=build /src/target/release/ngame /usr/local/bin/ngame
COPY deploy/restore.sh /usr/local/bin/ngame-restore
USER 10001:10001
WORKDIR /data
VOLUME /data
ENTRYPOINT ["ngame"]
CMD ["serve"]

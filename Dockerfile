FROM debian:bookworm-slim AS build
WORKDIR /source
COPY tools/install-packages tools/
RUN tools/install-packages build
COPY . .
RUN meson setup /build --buildtype=release -Db_lto=true -Dtests=disabled && \
    ninja -C /build reckoner

# The image is the program, the libraries that it loads and their licences: no shell, no packages.
RUN tools/assemble-image /build/reckoner /image && mkdir /data

FROM scratch
LABEL org.opencontainers.image.title="Reckoner" \
      org.opencontainers.image.description="Exact damage and odds for Pokémon, D&D 5e and OpenFront" \
      org.opencontainers.image.licenses="MIT"
COPY --from=build /image/ /
# A new volume takes this owner. Docker sets it only if no earlier COPY has made the folder.
COPY --from=build --chown=65532:65532 /data /data
USER 65532:65532
ENV PATH=/usr/bin RECKONER_LISTEN=0.0.0.0:8080
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=4s --start-period=2s CMD ["/usr/bin/reckoner", "health"]
ENTRYPOINT ["/usr/bin/reckoner"]
CMD ["serve"]

FROM python:3.13-slim

COPY pyproject.toml README.md /src/
COPY bot /src/bot
RUN pip install --no-cache-dir /src \
    && rm -r /src \
    && useradd --uid 1000 bot \
    && install -d -o bot /data

USER bot
WORKDIR /data
ENV DATABASE_PATH=/data/cthulhutech.sqlite3
VOLUME /data
ENTRYPOINT ["cthulhutech-bot"]

"""The only writer of files. The formats are described in docs/developers/files.md."""

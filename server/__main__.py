"""`python -m server` is `wargame`."""

from server.cli import main

if __name__ == "__main__":
    raise SystemExit(main())

"""All input and output: stores, the clock, HTTP, websockets, pages and the command line."""

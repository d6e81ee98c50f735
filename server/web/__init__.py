"""The HTTP and websocket server, and its pages."""

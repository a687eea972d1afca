"""The Python half of the web page. It knows nothing of a browser, and speaks JSON."""

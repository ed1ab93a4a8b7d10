"""The back end of a browser. It runs on Pyodide, and `page` is the JavaScript in web/js/."""

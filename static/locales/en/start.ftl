### What static/start.js says. It reads these without Fluent, so each is one line of plain text.

crash-text = Something went wrong. Reload to carry on from where the game was last saved.
crash-reload = Reload
download-failed = The file did not download. Check the connection, then try again.
download-failed-close = Close

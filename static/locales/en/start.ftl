### What static/scripts/start.js says. It reads these without Fluent, so each is one line of plain text.

crash-text = Something went wrong. Reload to carry on from where the game was last saved.
crash-reload = Reload
download-failed = The file did not download. Check the connection, then try again.
download-failed-close = Close
page-title = Ayo: the Yoruba game of seeds
start-loading = Setting out the seeds…
start-overdue = If this stays, the game did not download: reload the page.
start-too-old = This browser is too old. The game needs Safari 15.6, Chrome 96 or Firefox 98, or later.
start-blocked = This site needs Safari 16, Chrome 97 or Firefox 102, or later.
start-one-file = Play the one-file game instead.
start-no-wasm = The game could not start: this browser does not run WebAssembly.
start-bad-wasm = The game could not start: this browser would not run its WebAssembly, or the file is damaged.
start-no-download = The game could not start: it did not download. Check the connection, then reload.

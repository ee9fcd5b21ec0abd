"""Racks on phones: a small web server, and the seats that its page plays.

`phones.Phones` is all that the window uses. Only `web` imports aiohttp, in the server's thread.
"""

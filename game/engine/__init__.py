"""The rules of both games. Every value here is immutable, and none of it speaks or draws.

`hand`, `match` and `dealer` know where every tile is. Everyone else gets a `view.View`.
"""

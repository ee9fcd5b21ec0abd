"""The table: one component that draws any `View`, for play or for watching.

`table.Table` shows views and animates events. `grip.Grip` adds handling, and reports moves.
"""

"""The value network, which forecasts how a simulated hand will end from all of its racks.

In play it is only ever shown imagined deals.
"""

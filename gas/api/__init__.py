"""The classes that users hold and extend. Each method checks its arguments and calls the layers below.

They name one another in their types, as `actor.world` and `world.spawn` must, so they share one layer.
"""

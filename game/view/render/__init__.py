"""What all drawing of the world shares: the camera, the render queue and sprites."""

"""All that a run is at one tick. The rules that change it are in the packages above this one."""

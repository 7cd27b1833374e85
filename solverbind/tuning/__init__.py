"""The thresholds that choose a route: a device, a driver, or one of our algorithms."""

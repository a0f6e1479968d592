"""What every route shares: refusals, limits, proxies, the page and live connections."""

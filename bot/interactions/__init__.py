"""What every cog shares: dispatch and errors, the router, responding, and keeping messages true."""

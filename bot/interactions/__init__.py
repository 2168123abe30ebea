"""What every cog shares: dispatch and errors, the router, answering, and keeping messages true."""

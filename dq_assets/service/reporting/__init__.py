"""Reports on a period, and the weekly digest. They read the store, and never a warehouse."""

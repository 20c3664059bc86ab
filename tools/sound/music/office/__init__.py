"""What plays upstairs: piped music, its harmony, and office machines that can hold a tune."""

"""What the server adds to the files of `static`: the pages' sentences."""

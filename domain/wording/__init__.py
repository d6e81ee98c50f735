"""Words as data: phrases, the catalogues that hold them, and the filling of their placeholders."""

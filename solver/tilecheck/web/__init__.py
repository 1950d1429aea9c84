"""The workbench's server and page: a thin front end on `api.workbench`."""

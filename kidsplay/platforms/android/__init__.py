"""Android, through pyjnius. Importable only inside a python-for-android package."""

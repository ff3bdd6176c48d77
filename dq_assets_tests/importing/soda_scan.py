"""Prints each check's line and outcome. Runs in Soda's environment: PORT DATABASE FILE NOW."""

import json
import sys

from soda.scan import Scan

port, database, file, now = sys.argv[1:]
scan = Scan()
scan.set_data_source_name("shop")
source = {"type": "postgres", "host": "127.0.0.1", "port": port, "username": "postgres"}
source |= {"database": database, "schema": "public"}
scan.add_configuration_yaml_str(json.dumps({"data_source shop": source}))
scan.add_variables({"NOW": now})
scan.add_sodacl_yaml_file(file)
scan.execute()
checks = scan.get_scan_results()["checks"]
print(json.dumps([[each["location"]["line"], each["outcome"]] for each in checks]))

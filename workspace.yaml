# `dagster dev` here serves the demo. For a project of your own, use `dq serve`, or name the module
# dq_assets.orchestration.serving.location and set DQ_CONFIG.
load_from:
  - python_module:
      module_name: dq_assets.orchestration.demo_location
      attribute: defs
      location_name: dq_assets

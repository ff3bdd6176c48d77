import { enableActions } from "./actions.js";
import { enableCharts } from "./axis.js";
import { enableDialogs } from "./dialogs.js";
import { keepCurrent } from "./live.js";
import { byId } from "./page.js";
import { enablePanels } from "./panels.js";

// The login page has none of these.
if (byId("main")) {
  enableActions();
  enableCharts();
  enableDialogs();
  enablePanels();
  keepCurrent();
}

import { serve } from "./inside/serve.ts";
import { solverTasks } from "./inside/solver-tasks.ts";

serve(solverTasks);

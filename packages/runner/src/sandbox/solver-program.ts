import { serve } from "./inside/index.ts";
import { solverTasks } from "./inside/solver-tasks.ts";

serve(solverTasks);

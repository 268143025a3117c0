import { serve, solverTasks } from "./inside/index.ts";

serve(solverTasks);

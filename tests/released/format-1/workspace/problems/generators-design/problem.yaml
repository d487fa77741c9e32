design: Log

# Writes the header OUTPUT, which adds _LEVEL to the name of each symbol that the OBJECTS define.
execute_process(COMMAND ${NM} --defined-only --extern-only ${OBJECTS}
  OUTPUT_VARIABLE listing COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "pqs_[a-z0-9_]+\n" names "${listing}")
list(TRANSFORM names REPLACE "(.+)\n" "#define \\1 \\1_${LEVEL}\n")
string(JOIN "" text "#define PQS_LOWER_LEVEL\n" ${names})
file(CONFIGURE OUTPUT ${OUTPUT} CONTENT "${text}")

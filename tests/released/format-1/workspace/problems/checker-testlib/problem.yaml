checker: check.cpp

#include "lapack.h"

// The few calls of Python's stable ABI that are needed, so that building takes no Python header.
extern "C" {
struct PyObject;
int PyGILState_Ensure();
void PyGILState_Release(int);
PyObject* PyImport_ImportModule(const char*);
PyObject* PyObject_GetAttrString(PyObject*, const char*);
int PyDict_Next(PyObject*, ptrdiff_t*, PyObject**, PyObject**);
const char* PyUnicode_AsUTF8AndSize(PyObject*, ptrdiff_t*);
const char* PyCapsule_GetName(PyObject*);
void* PyCapsule_GetPointer(PyObject*, const char*);
void PyErr_Print();
}

namespace sim {
namespace {

// Filled under the GIL before the first handle exists, and only read from then on.
std::map<std::string, void*> lapack_functions;

bool import_functions(const char* module_name) {
    PyObject* module = PyImport_ImportModule(module_name);
    PyObject* table = module ? PyObject_GetAttrString(module, "__pyx_capi__") : nullptr;
    if (!table) {
        PyErr_Print();
        return false;
    }
    PyObject *name, *capsule;
    for (ptrdiff_t position = 0; PyDict_Next(table, &position, &name, &capsule);)
        lapack_functions.try_emplace(PyUnicode_AsUTF8AndSize(name, nullptr),
                                     PyCapsule_GetPointer(capsule, PyCapsule_GetName(capsule)));
    return true;
}

}  // namespace

bool load_lapack() {
    static bool loaded = false;
    int gil = PyGILState_Ensure();
    bool ready = loaded = loaded || (import_functions("scipy.linalg.cython_blas") &&
                                     import_functions("scipy.linalg.cython_lapack"));
    PyGILState_Release(gil);
    return ready;
}

void* lapack_function(const std::string& name) { return lapack_functions.at(name); }

}  // namespace sim

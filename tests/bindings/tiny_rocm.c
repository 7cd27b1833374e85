/* A few functions of rocBLAS and rocSOLVER. The handle is the status that they are to return. */
#include <stdint.h>
#include <stdio.h>

int PyGILState_Check(void);

int rocblas_get_stream(void* handle, intptr_t* holds_gil) {
    *holds_gil = PyGILState_Check();
    return (intptr_t)handle;
}

int rocblas_destroy_handle(void* handle) { return (intptr_t)handle; }

const char* rocblas_status_to_string(int status) { return status ? "failure" : "success"; }

int rocsolver_get_version_string(char* text, size_t size) {
    snprintf(text, size, "3.21.0");
    return 0;
}

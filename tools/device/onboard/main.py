# Starts Short Fuse. `shortfuse flash` writes this file.
import gc
import sys

if __name__ == "__main__":
    print("Short Fuse starts")
    gc.enable()  # whatever boot.py has done
    owners_path = sys.path[:]
    try:
        open("/shortfuse/installed.json").close()  # absent while files are being replaced
        # No file of the owner's, such as select.py, may stand in for a built-in module.
        sys.modules.clear()
        globals().pop("rp2", None)  # which MicroPython imports for the REPL
        sys.path[:] = ["/"]
        __import__("shortfuse")
        sys.path[:] = [".frozen"]
        from shortfuse.firmware.main import main
        from shortfuse.hw.system import System

        main(System())
    except Exception as error:  # noqa: BLE001
        sys.print_exception(error)
        print("Short Fuse cannot run: flash again")
        sys.modules.clear()  # makes room
        sys.path[:] = [".frozen", "/shortfuse"]
        __import__("rescue").show(error)
    finally:
        sys.path[:] = owners_path

"""Every public name. `solverbind` imports this module on the first use of one."""

import solverbind.frameworks as _frameworks  # noqa: F401  It registers the frameworks.
from solverbind.arrays import DeviceArray as DeviceArray
from solverbind.arrays import view as view
from solverbind.errors import LinAlgError as LinAlgError
from solverbind.errors import MissingLibraryError as MissingLibraryError
from solverbind.errors import Status as Status
from solverbind.errors import VendorError as VendorError
from solverbind.handle import Handle as Handle
from solverbind.handle import Workspace as Workspace
from solverbind.interface.comparison import compare as compare
from solverbind.interface.configuration import show_config as show_config
from solverbind.interface.mapping import map as map
from solverbind.interface.planning import plan as plan
from solverbind.interface.planning import precompile as precompile
from solverbind.ops.cholesky import cholesky as cholesky
from solverbind.ops.cond import cond as cond
from solverbind.ops.det import det as det
from solverbind.ops.det import slogdet as slogdet
from solverbind.ops.eig import eig as eig
from solverbind.ops.eig import eigvals as eigvals
from solverbind.ops.eigh import eigh as eigh
from solverbind.ops.eigh import eigvalsh as eigvalsh
from solverbind.ops.lstsq import lstsq as lstsq
from solverbind.ops.lu import lu_factor as lu_factor
from solverbind.ops.lu import lu_solve as lu_solve
from solverbind.ops.pinv import pinv as pinv
from solverbind.ops.polar import polar as polar
from solverbind.ops.qr import qr as qr
from solverbind.ops.rank import matrix_rank as matrix_rank
from solverbind.ops.solve import inv as inv
from solverbind.ops.solve import solve as solve
from solverbind.ops.svd import svd as svd
from solverbind.ops.svd import svdvals as svdvals
from solverbind.ops.triangular import cho_solve as cho_solve
from solverbind.ops.triangular import solve_triangular as solve_triangular
from solverbind.planning import Plan as Plan

// The package ships no types. It exports those of this one, on which it depends.
declare module "onnxruntime-node" {
  import * as runtime from "onnxruntime-common";
  export default runtime;
}

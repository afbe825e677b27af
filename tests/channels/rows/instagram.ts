import { metaRow } from "../meta-row";

export default metaRow("instagram");
